"""Rooms for a live class, and what students contribute to them. It knows no Streamlit."""
