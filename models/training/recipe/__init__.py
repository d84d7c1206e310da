"""The recipe that turns public corpora into the files of the English language pack."""
