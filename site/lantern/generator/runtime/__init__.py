"""What the browser loads besides pages: scripts, styles, Pyodide and wheels."""
