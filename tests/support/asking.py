"""Answers to questions, worked out at once and in this process."""

from inspect import isgenerator

from webapp.solver import Budget, answer


def ask_now(question):
    result = question.work(*question.arguments, Budget())
    return answer(result) if isgenerator(result) else result
