"""Game pieces as PDF. Knows nothing of the app: it draws what it is handed."""
