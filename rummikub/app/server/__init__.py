"""The app's server. Kernels import from this folder too, so this file loads nothing."""
