"""The learner's pages as a static JupyterLite site."""
