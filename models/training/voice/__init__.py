"""The data that coaches a learner: the model voice, the frequent words and the weights for word stress."""
