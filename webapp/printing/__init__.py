"""From a request to a printout. The command line and the web forms both come through here."""
