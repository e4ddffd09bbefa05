"""What the tabs of an event share."""

from clubrater.club.events.overview import Overview
from clubrater.gui.desk import Desk, View


class Tab(View):
    """A tab that shows what its event's view has gathered for all the tabs."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, follows_club=False)

    def present(self, view: Overview) -> None:
        self.view = view
        self.outdate()
