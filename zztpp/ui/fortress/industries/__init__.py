"""The screens of industries: recipes and their chains, stocks, animals, crops and requests to caravans."""
