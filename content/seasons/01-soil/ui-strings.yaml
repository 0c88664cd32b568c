title: The Last Garden
quoted: “{text}”
list-of-more: "{items}, {next}"
list-of-last: "{items} and {last}"
