"""--daemon: a model that answers over TCP.

`daemon` is the process, `server` its sockets, `connection` one client's bytes, `responder` a client's turn with
the model, and `ration` the length of a turn.
"""
