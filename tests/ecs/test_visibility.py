"""Secret unless declared, with ids that count only what a viewer has seen."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import switchscreen as ss
from ecs.match.aliases import alias_of
from ecs.match.references import renamed
from ecs.match.views import View
from tests.ecs.toy import Label, Link, Number, Shown, edit, spawn, toy_game, toy_match


def test_a_component_with_no_audience_stays_on_the_host():
    match = toy_match()
    spawn(match, Number(1), Label("secret"), Shown((0, 1, None)))
    assert [dict(match.view(viewer).all(Label)) for viewer in (0, 1, None)] == [{}, {}, {}]


def test_a_rule_shows_a_component_to_its_viewers_alone():
    match = toy_match()
    spawn(match, Number(1), Shown((1,)))
    spawn(match, Number(2), Shown((None,)))
    spawn(match, Number(3))
    seen = {v: [n.value for n in match.view(v).all(Number).values()] for v in (0, 1, None)}
    assert seen == {0: [], 1: [1], None: [2]}


def test_a_hidden_spawn_leaves_no_gap_in_anothers_ids():
    match = toy_match()
    spawn(match, Number(1), Shown((0, 1)))
    spawn(match, Number(2), Shown((1,)))
    spawn(match, Number(3), Shown((0, 1)))
    assert match.view(0).all(Number) == {1: Number(1), 2: Number(3)}


def test_things_that_appear_together_do_not_tell_in_which_order_they_were_made():
    def reveal(values):
        match = toy_match()
        entities = [spawn(match, Number(value)) for value in values]
        edit(match, lambda edits: [edits.insert(entity, Shown((0,))) for entity in entities])
        return match.view(0).rows()

    assert reveal([1, 2, 3]) == reveal([3, 1, 2])


def test_what_leaves_a_view_comes_back_under_another_id():
    match = toy_match()
    entity = spawn(match, Number(1), Shown((0,)))
    edit(match, lambda edits: edits.insert(entity, Shown(())))
    assert not match.view(0).all(Number)
    edit(match, lambda edits: edits.insert(entity, Shown((0,))))
    assert match.view(0).all(Number) == {2: Number(1)}


def test_a_mention_of_a_hidden_entity_is_blank_until_that_entity_is_seen():
    match = toy_match()
    target = spawn(match, Number(7))
    spawn(match, Link(target), Shown((0,)))
    assert match.view(0).all(Link) == {1: Link(ss.UNSEEN)}
    edit(match, lambda edits: edits.insert(target, Shown((0,))))
    assert match.view(0).all(Link) == {1: Link(2)}
    edit(match, lambda edits: edits.despawn(target))
    assert match.view(0).all(Link) == {1: Link(ss.UNSEEN)}


def test_a_view_is_a_snapshot_and_stays_the_same_object_while_nothing_in_it_changes():
    match = toy_match()
    entity = spawn(match, Number(1), Shown((0,)))
    mine, theirs = match.view(0), match.view(1)
    edit(match, lambda edits: edits.insert(entity, Number(2)))
    assert (mine.all(Number), match.view(0).all(Number)) == ({1: Number(1)}, {1: Number(2)})
    assert match.view(1) is theirs


def test_a_view_can_be_carried_to_another_process_as_rows():
    match = toy_match()
    spawn(match, Link(spawn(match, Number(1), Shown((0,)))), Shown((0,)))
    view = match.view(0)
    assert View.from_rows(match.game, 0, view.names, view.rows()).columns == view.columns


ENTITIES = st.integers(1, 4)
AUDIENCES = st.sampled_from([(), (0,), (1,), (0, None)])
CHANGES = st.one_of(
    st.builds(Number, st.integers(0, 1)),
    st.builds(Link, ENTITIES),
    st.builds(Shown, AUDIENCES),
    st.sampled_from([Number, Link, Shown]),
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.lists(st.tuples(ENTITIES, CHANGES), max_size=5), AUDIENCES)))
def test_a_view_kept_up_through_any_changes_holds_what_its_audiences_admit(inputs):
    match = toy_match()
    world = match._world
    for _ in range(4):
        spawn(match, Label("stays"), Number(0), Shown((0,)))

    def apply(edits):
        for entity, change in changes:
            (edits.remove if isinstance(change, type) else edits.insert)(entity, change)

    def admitted(kind, viewer):
        return sorted(
            (alias_of(world, entity, viewer), renamed(held, lambda e: alias_of(world, e, viewer)))
            for entity, held in world.column(kind).items()
            if viewer in (world.get(entity, Shown) or Shown(())).to
        )

    for changes, lookers in inputs:  # noqa: B007
        edit(match, apply)
        for viewer in lookers:
            for kind in (Number, Link):
                assert list(match.view(viewer).all(kind).items()) == admitted(kind, viewer)


class Whisper(ss.Event):
    to: int


def test_an_event_reaches_its_audience_alone():
    def whisper(emit: ss.Emit[Whisper]):
        emit(Whisper(1))

    audience = ss.shown_by(Whisper, lambda event: (event.to,))
    match = toy_match(lambda game: game.event(Whisper, audience, lambda *_: ()))
    match.arrange(whisper)
    assert [match.events(viewer) for viewer in (0, 1, None)] == [[], [Whisper(1)], []]


def test_an_entity_where_it_cannot_be_given_a_viewers_id_fails_at_load():
    class Either(ss.Component):
        thing: ss.Entity | str

    with pytest.raises(ss.PluginError, match="cannot be given a viewer's ids"):
        toy_game(lambda game: game.component(Either, ss.EVERYONE))
