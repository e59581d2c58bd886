from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tables', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name='player',
            name='invited',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='table',
            name='company_since',
            field=models.FloatField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='table',
            name='end_reason',
            field=models.CharField(blank=True, default='', max_length=16),
        ),
        migrations.AddField(
            model_name='table',
            name='previous_id',
            field=models.CharField(blank=True, default='', max_length=12),
        ),
        migrations.AddField(
            model_name='table',
            name='won_by_staying',
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name='player',
            index=models.Index(condition=models.Q(('invited', True)), fields=['user'], name='player_invited'),
        ),
    ]
