"""Rating lists: their rules, tables, explanations and published copies."""
