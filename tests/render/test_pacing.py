from render.pacing import SoftwarePacing


def test_a_slow_frame_that_began_an_animation_is_followed_after_a_short_rest():
    pacing = SoftwarePacing()
    pacing.drew(10, 13)
    assert [pacing.is_due(now, changed_at=10) for now in (15.9, 16)] == [False, True]


def test_a_still_table_rests_four_times_as_long_as_a_frame_takes():
    pacing = SoftwarePacing()
    pacing.drew(20, 21)
    assert [pacing.is_due(now, changed_at=10) for now in (24.9, 25)] == [False, True]
