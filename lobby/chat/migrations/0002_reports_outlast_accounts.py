import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

from lobby.accounts.migrations._id_counter import keeping_id_counter


class Migration(migrations.Migration):

    dependencies = [
        ('chat', '0001_initial'),
        ('tables', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = keeping_id_counter(
        'chat_report',
        migrations.AddField(
            model_name='report',
            name='table',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='tables.table'),
        ),
        migrations.AlterField(
            model_name='report',
            name='line',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='reports', to='chat.line'),
        ),
        migrations.AlterField(
            model_name='report',
            name='reporter',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='reports', to=settings.AUTH_USER_MODEL),
        ),
    )
