from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tables', '0003_mark_waiting_rematches'),
    ]

    operations = [
        migrations.AddIndex(
            model_name='table',
            index=models.Index(fields=['created_at', 'id', 'status', 'mode', 'game'], name='table_recent'),
        ),
    ]
