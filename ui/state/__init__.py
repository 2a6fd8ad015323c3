"""Where a visitor is, what they have done, and the data they brought."""
