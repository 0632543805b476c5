"""What is watched for and told as time passes: seasons, floods and the monthly journal."""
