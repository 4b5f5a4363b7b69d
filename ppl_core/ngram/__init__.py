"""N-gram language models, from raw text to perplexity.

    settings = fields.read_settings({"order": "3", "smoothing": "kneser-ney"})
    corpus = corpus.prepare(train, test, settings)    # read and count: the slow part
    run = evaluation.evaluate(corpus, settings)       # run.score.perplexity

A run answers every further question, and computes only what is asked for:

    working       the exact working of any tokens
    zeros         the unseen n-grams and histories behind an infinite result
    prediction    the likeliest next words; generated sentences
    tables        counts and probabilities, history by word
    conventions   the result under each common choice of N and V
    sweep         perplexity by order and smoother, on training and test text
    leaks         test sentences found in training
    fairness      whether two runs are comparable

Every result can be pickled. Import from the modules: the command line loads only what it uses.
"""
