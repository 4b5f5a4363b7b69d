"""The one reader of what people type, paste and upload.

`numbers` reads one number, and `scores` one for each token. `scores` hands its text to `replies`,
`tables`, `titles` or `lists`, and each of those gives a `Column` of items as text, which reads
them. Where a guess could change N or the kind of value, each raises an `InputError` that offers
the possible readings as fixes.
"""
