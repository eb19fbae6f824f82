"""--cluster: check that a command can be shared out, find the workers, and run it."""

import gc
import importlib.util
import os

from vwlite.cluster.shards import plan_shards
from vwlite.engine.console import Console
from vwlite.engine.merging import obstacle_to_merging
from vwlite.engine.model import Model, machine_memory
from vwlite.engine.preflight import check_outputs
from vwlite.engine.run import model_for
from vwlite.errors import OptionError
from vwlite.options.settings import OPTIONS, Settings

UNSHAREABLE = {
    **dict.fromkeys(("audit", "invert_hash", "audit_regressor"), "the names of features stay with the workers"),
    **dict.fromkeys(("examples", "holdout_after"), "no shard knows how many examples come before it"),
    **dict.fromkeys(("daemon", "port", "pid_file"), "a server has no data to share out"),
}
# A worker holds its table, and lists of slots of up to about as much again.
TABLES_PER_WORKER = 2


def run_on_cluster(given: Settings) -> Model:
    """Do all that a VW command line asks for, with each pass shared out."""
    _check_options(given)
    console = Console(given)
    model = model_for(given, console)
    if not model.settings.testonly and (obstacle := obstacle_to_merging(model.settings)):
        raise OptionError(f"--cluster cannot train this model: {obstacle}")
    check_outputs(model.settings)
    if importlib.util.find_spec("distributed") is None:
        raise OptionError("--cluster needs Dask: pip install 'vwlite[cluster]'")
    # Unlike the engine, Dask makes cycles.
    gc.enable()
    (_run_locally if given.cluster == "local" else _run_remotely)(model, console)
    return model


def _check_options(given: Settings) -> None:
    if not given.data:
        raise OptionError("--cluster needs -d, with a file, a pattern or a URL that the workers can read")
    for name, reason in UNSHAREABLE.items():
        if name in given.given:
            raise OptionError(f"--cluster and {OPTIONS[name].flag} cannot be used together: {reason}")


def _run_locally(model: Model, console: Console) -> None:
    shards = plan_shards(model.settings, os.getcwd(), model.blueprint.is_multiline)

    from dask.system import CPU_COUNT

    from vwlite.cluster.cluster_run import ClusterRun
    from vwlite.cluster.connection import local_client

    cores = model.settings.threads or CPU_COUNT
    room = machine_memory() // (TABLES_PER_WORKER * model.blueprint.shape.dense_bytes)
    workers = max(min(cores, len(shards), cores if model.settings.sparse_weights else room), 1)
    with local_client(workers) as client, ClusterRun(model, console, client, shards, cores // workers) as run:
        run.complete()


def _run_remotely(model: Model, console: Console) -> None:
    from vwlite.cluster.cluster_run import ClusterRun
    from vwlite.cluster.connection import remote_client, reporting_failures

    settings = model.settings
    with remote_client(str(settings.cluster)) as client:
        with reporting_failures():
            if not client.nthreads():
                console.note(f"waiting for a worker to join {settings.cluster}")
            # This machine need not see the data at all.
            planning = client.submit(plan_shards, settings, os.getcwd(), model.blueprint.is_multiline, pure=False)
            shards = planning.result()
        with ClusterRun(model, console, client, shards, settings.threads or 1) as run:
            run.complete()
