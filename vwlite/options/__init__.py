"""Every option, declared once, and the rules for combining options."""
