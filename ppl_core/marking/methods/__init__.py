"""The wrong methods. Each is worded in `ppl_web/wording/mistakes.yaml` under its id."""
