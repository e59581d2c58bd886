import lobby.accounts.models
from django.db import migrations, models

from lobby.accounts.migrations._id_counter import keeping_id_counter


class Migration(migrations.Migration):

    dependencies = [
        ('accounts', '0001_initial'),
    ]

    operations = keeping_id_counter(
        'accounts_user',
        migrations.AddField(
            model_name='user',
            name='caseless_skeleton',
            field=lobby.accounts.models.NameKeyField(db_index=True, default='', editable=False),
        ),
        migrations.AddField(
            model_name='user',
            name='login_generation',
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name='user',
            name='skeleton',
            field=lobby.accounts.models.NameKeyField(db_index=True, default='', editable=False),
        ),
    )
