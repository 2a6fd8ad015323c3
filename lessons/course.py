"""The lessons, in order."""

from lessons import bayes, coin, ending, logistic, models, naive_bayes, spam, start, worksheet
from lessons.routes import ROUTES
from ui.course import Course

COURSE = Course(
    start.LESSON,
    (coin.LESSON, logistic.LESSON, models.LESSON, bayes.LESSON, naive_bayes.LESSON, spam.LESSON),
    ending.LESSON,
    ROUTES,
    beside=(worksheet.LESSON,),
)
