from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Mail',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('composer', models.CharField(max_length=200)),
                ('arguments', models.JSONField()),
                ('language', models.CharField(max_length=16)),
                ('attempts', models.PositiveSmallIntegerField(default=0)),
                ('due_at', models.DateTimeField(db_index=True)),
                ('expires_at', models.DateTimeField()),
                ('last_failure', models.CharField(blank=True, max_length=200)),
            ],
        ),
    ]
