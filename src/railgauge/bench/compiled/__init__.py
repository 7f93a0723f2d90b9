"""The compiled protocol: the policy guard on a benchmark."""
