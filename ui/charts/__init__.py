"""Altair specs, by lesson. They hold no slider value and import no Streamlit."""
