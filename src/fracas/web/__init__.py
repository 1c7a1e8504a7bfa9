"""The table in the browser. The server draws everything, and the page knows no rules."""
