import django.db.models.deletion
from django.db import migrations, models

import characters.models.sheets


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "__first__"),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(default=characters.models.sheets.new_key, max_length=12)),
                ("kind", models.CharField(max_length=10)),
                ("shown", models.BooleanField(default=False)),
                ("fields", models.JSONField(blank=True, default=dict)),
                ("posts", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="characters",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "persona",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="character",
                        to="campaigns.persona",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("field", models.CharField(max_length=300)),
                ("before", models.JSONField(blank=True, null=True)),
                ("after", models.JSONField(blank=True, null=True)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="changes", to="campaigns.event"
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="changes", to="characters.character"
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_character_a_key"),
        ),
    ]
