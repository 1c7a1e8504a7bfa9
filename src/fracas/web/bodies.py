"""What the bodies of requests are made of."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Text = Annotated[str, Field(max_length=130)]
Count = Annotated[int, Field(ge=0)]
Coordinate = Annotated[float, Field(ge=-1000, le=1000)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class AtRevision(Body):
    revision: int
    draft: list[Text] = Field(default=[], max_length=8)
