from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="SocketCount",
            fields=[
                ("process", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("sockets", models.PositiveIntegerField()),
                ("at", models.FloatField()),
            ],
        ),
        migrations.CreateModel(
            name="Total",
            fields=[
                ("series", models.CharField(max_length=120, primary_key=True, serialize=False)),
                ("value", models.FloatField(default=0)),
            ],
        ),
    ]
