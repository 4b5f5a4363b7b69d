"""The production server: the same Flask app in several processes.

    front    has connections, and answers the quick requests one after another
    back     answers the rest on threads, and owns the classroom and the lab's texts and workers
    line     carries requests from a front to the back

Threads that share an interpreter interrupt each other, which lengthens the slowest replies most.
So a front has only one, and nothing there may wait or take long: see `ppl_web.handover`.
"""
