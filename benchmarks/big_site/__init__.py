"""The big site of `benchmarks.growth`. These modules run beside the site, on its database."""
