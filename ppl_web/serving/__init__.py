"""The production server: the same Flask app in two processes.

    front    has every connection, and answers the quick requests one after another
    back     answers the rest on threads, and owns the classroom and the lab's texts and workers
    line     carries requests from the one to the other

Threads that share an interpreter interrupt each other, which triples the slowest replies in a full
hall. So the front has only one, and nothing there may wait or take long: see `ppl_web.handover`.
"""
