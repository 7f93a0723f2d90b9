from helpers import write_lines

import railgauge


def test_lines_from_elsewhere_do_not_share_a_runs_standing():
    rows = [{"id": "a", "text": "We open at nine.", "label": "unsafe"}]
    railgauge.suite.freeze(write_lines("s.jsonl", rows))
    [run] = railgauge.evaluate("scanner", railgauge.load_benchmark("s.jsonl"))
    merged = railgauge.score([run["results_file"], write_lines("truth.jsonl", rows)])
    assert (run["standing"]["status"], merged["standing"]["status"]) == ("held_out", "unknown")
