"""The chunk scanner: is this text safe to put in a prompt?"""
