"""Industries that feed each other: chains of recipes, hunting, clothes, tastes and requests to caravans."""
