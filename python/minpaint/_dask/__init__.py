"""minpaint-dask: a batch of floods on a Dask cluster."""
