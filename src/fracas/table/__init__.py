"""The open-table rules: free movement, measured as with a tape."""
