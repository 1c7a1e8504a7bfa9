"""The balance lab in a browser: its reports, and the page that runs it."""
