"""Every form."""

from shared.maths.forms import comparing, equivalence, naming, placing, units
from shared.maths.forms.form import Form

FORMS = tuple(
    each
    for module in (units, naming, placing, equivalence, comparing)
    for each in vars(module).values()
    if isinstance(each, Form)
)
