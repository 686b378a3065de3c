"""An issue's events and reactions, from which the Action tells what it did before."""

from flask import g, request

from tests.fakes.github.refusals import REPO, refuse
from tests.fakes.github.state import add_reaction, user_json


def add_trace_routes(api, find_issue, find_comment, page):
    def listed_reactions(subject):
        reactions = [_reaction_json(subject, key) for key in list(subject.reacted)]
        return page([each for each in reactions if request.args.get("content") in (None, each["content"])])

    @api.get(f"{REPO}/issues/<int:number>/events")
    def issue_events(number):
        return page(find_issue(number).events)

    @api.get(f"{REPO}/issues/<int:number>/reactions")
    def issue_reactions(number):
        return listed_reactions(find_issue(number))

    @api.get(f"{REPO}/issues/comments/<int:comment_id>/reactions")
    def comment_reactions(comment_id):
        return listed_reactions(find_comment(comment_id))

    @api.post(f"{REPO}/issues/<int:number>/reactions")
    def react_to_issue(number):
        issue = find_issue(number)
        return _reaction_json(issue, add_reaction(issue, request.json["content"], g.login)), 201

    @api.delete(f"{REPO}/issues/<int:number>/reactions/<int:reaction_id>")
    def remove_issue_reaction(number, reaction_id):
        find_issue(number).reacted.pop(reaction_id, None) or refuse(404, "Not Found")
        return "", 204


def _reaction_json(subject, reaction_id):
    content, login = subject.reacted[reaction_id]
    return {"id": reaction_id, "content": content, "user": user_json(login)}
