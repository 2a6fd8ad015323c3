"""The yardstick: `st.slider` and two Altair charts, rebuilt on each rerun, nothing tuned."""

import altair as alt
import numpy as np
import pandas as pd
import streamlit as st

heads, tails = st.slider("Heads", 0, 50, 2), st.slider("Tails", 0, 50, 1)
p = np.linspace(0.005, 0.995, 200)
log_likelihood = heads * np.log(p) + tails * np.log(1 - p)
for height in np.exp(log_likelihood), log_likelihood:
    curve = pd.DataFrame({"p": p, "height": height})
    st.altair_chart(alt.Chart(curve).mark_line().encode(x="p", y="height"))
