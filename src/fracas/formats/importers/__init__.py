"""Other tools' figures, maps and armies, turned into ours. One module reads each format."""
