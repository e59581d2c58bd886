
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('leaderboards', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='result',
            name='awaits_points',
            field=models.BooleanField(default=False),
        ),
    ]
