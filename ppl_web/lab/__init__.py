"""The n-gram lab on the web.

    form, texts      from a request's fields to an `Experiment`
    questions        what can be asked of its run; `exports` has the JSON and the CSV
    laboratory       answers a question, in the request if it is small and otherwise in the `pool`
    sheet            one page of the lab: which questions it asks, and what came back
    narration        a token's working in both languages, around `formulas`

A worker process imports this package, so nothing here may import Flask on the way in.
"""
