"""What lies in and under the caverns of any site: plants, webs, pools, ore, and a beast."""
