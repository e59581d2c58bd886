import os

# The matrices are small: further threads would only get in each other's way.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from borgo.tuning.master.trainer import BorgoTrainer
from lobby.contract import training

training.main(BorgoTrainer())
