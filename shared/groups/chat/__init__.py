"""Posting a group's results to Slack, Discord or another chat, through a webhook."""
