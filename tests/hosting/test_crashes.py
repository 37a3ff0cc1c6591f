from bench.crashes import Trial


def test_a_killed_server_loses_nothing_and_a_form_sent_again_has_one_effect(place):
    tally = Trial(place).run(kills=2)
    assert (tally["lost"], tally["partial"], tally["doubled"]) == (0, 0, 0)
    assert tally["acknowledged"] > tally["resent"] > 0
